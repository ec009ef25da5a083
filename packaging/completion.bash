# Bash completion for marrow. It reads the program's own help, so it knows every command, option and choice.
_marrow() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} commands help choices
    commands=$("$1" --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')
    if ((COMP_CWORD == 1)); then
        choices="$commands --help --version"
    elif grep -qxF -- "${COMP_WORDS[1]}" <<< "$commands"; then
        help=$("$1" "${COMP_WORDS[1]}" --help)
        case $before in
        --preset) choices="game blender mixamo unreal unity godot vrm" ;;
        --up | --forward) choices="+x -x +y -y +z -z" ;;
        --*) choices=$(awk -v option="$before" '$1 == option && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }' <<< "$help") ;;
        esac
        [[ -z $choices && $word == -* ]] && choices=$(grep -oP '^  (-., )?\K--[a-z-]+' <<< "$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _marrow marrow
