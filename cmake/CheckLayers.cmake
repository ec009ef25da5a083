# cmake -DROOT=FOLDER -P CheckLayers.cmake fails, naming the file, for an include that breaks the layout.
cmake_minimum_required(VERSION 3.24)

# A folder may include only itself and those before it. The nearest folder of this list that holds a file is its layer.
set(layers
    core/base core/geometry core/model core/neural core/neural/torch
    core/rigging/humanoid core/rigging/parts core/rigging/creature core/rigging/separate core/rigging/skin
    core/rigging/label core/rigging/detail core/rigging/style core/rigging/face core/rigging/flesh
    core/animation core/edit core/io core/export core/pipeline
    training ui/render ui/document ui/tools ui/viewport ui/panels ui/steps ui/window app)

# Further rules, each a pattern of headers, one of the files that may include them, and the reason.
set(rules
    "^core/io/" "^(core/io|core/pipeline|training|ui|app)/" "in core/, only pipeline reads and writes files"
    "^core/(neural|rigging|animation|edit)/" "^(core/([^i]|i[^o])|training|ui|app)" "core/io knows only the model"
    "^training/" "^training/" "the product builds without training/"
    "^(ATen|c10|torch|core/neural/torch)/" "^core/neural/torch/" "LibTorch stays inside its module"
    "^Q[A-Za-z]" "^(ui|app)/" "only ui/ and app/ use Qt"
    "^Qt3D" "^ui/render/" "Qt 3D stays replaceable")

function(layer_of path result)
    set(${result} -1 PARENT_SCOPE)
    set(index 0)
    foreach(layer IN LISTS layers)
        if(path MATCHES "^${layer}/")
            set(${result} ${index} PARENT_SCOPE)
        endif()
        math(EXPR index "${index} + 1")
    endforeach()
endfunction()

function(check_include folder header)
    layer_of("${folder}/" own)
    layer_of("${header}" used)
    if(own EQUAL -1)
        set(reason "that folder is not a layer in cmake/CheckLayers.cmake")
    elseif(used GREATER own OR header MATCHES "^(tests|bench)/")
        set(reason "that layer comes later")
    endif()
    while(rules)
        list(POP_FRONT rules headers users why)
        if(header MATCHES "${headers}" AND NOT "${folder}/" MATCHES "${users}")
            set(reason "${why}")
        endif()
    endwhile()
    set(reason "${reason}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/core/*" "${ROOT}/training/*" "${ROOT}/ui/*" "${ROOT}/app/*")
list(FILTER files INCLUDE REGEX "\\.(h|cpp)$")
foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    file(STRINGS "${ROOT}/${file}" lines REGEX "^ *# *include *(\"|<(Q|ATen|c10|torch|core|ui|app|training))")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^[^<\"]*[<\"]([^>\"]*).*" "\\1" header "${line}")
        cmake_path(GET header PARENT_PATH home)
        if(home STREQUAL "")
            set(home "${header}")
        endif()
        if(NOT DEFINED "allowed/${folder}/${home}") # The answer is the same for all files of the two folders.
            set(reason "")
            check_include("${folder}" "${header}")
            if(reason)
                message(SEND_ERROR "${file} may not include ${header}: ${reason}. See docs/architecture.md.")
            else()
                set("allowed/${folder}/${home}" TRUE)
            endif()
        endif()
    endforeach()
endforeach()
