// What core/base promises, checked without Qt so that scripts/windows can run it. The argument is "Größe 骨".
#include "core/base/modules.h"
#include "core/base/process.h"
#include "core/base/reading.h"
#include "core/base/system.h"

#include <chrono>
#include <cstdio>
#include <thread>

namespace {

using namespace marrow;

int failures = 0;

void expect(bool holds, const char* what) {
    std::printf("%s: %s\n", holds ? "ok" : "FAILED", what);
    failures += holds ? 0 : 1;
}

void checkFiles(const std::u8string& name) {
    const Path folder = installPrefix() / name, file = folder / (name + u8".bin");
    std::filesystem::create_directory(folder);
    const std::string bytes("a\r\n\0\x1a\n", 6);
    expect(writeFile(file, "earlier") && writeFile(file, bytes), "a file is written, and replaced");
    const auto read = readFile(file);
    expect(read && *read == bytes, "its bytes come back");
    expect(wasRead(folder / ".." / name / file.filename()), "it is known under another name");
    const std::vector<Path> listed(std::filesystem::directory_iterator(folder), {});
    expect(listed.size() == 1 && listed[0].filename().u8string() == u8"Größe 骨.bin",
           "it has its name, and no draft is left");
    expect(checkWritable(file) && !checkWritable(folder / "missing" / "file"), "a missing folder is found out ahead");
}

void checkChildren() {
    const Path self = installPrefix() / "bin" / "check.exe";
    const auto ask = [&](std::string_view request, double seconds) {
        return runChild(self, std::array{request}, {.deadlineSeconds = seconds});
    };
    const std::string large = std::string(3 << 20, '\n') + '\0' + '\x1a';
    const auto echo = ask(large, 60);
    expect(echo && *echo == large, "a child answers a large request");
    const auto late = ask("wait", 0.5), failed = ask("fail", 60);
    expect(!late && late.error().problem == Problem::TooLarge, "a child is ended at its deadline");
    expect(!failed && failed.error().problem == Problem::Unsuitable, "a child's failure is an error");
    expect(!runChild(installPrefix() / "missing.exe", {}, {}), "a missing program is an error");
}

std::string answer(std::string request) {
    if (request == "wait") std::this_thread::sleep_for(std::chrono::minutes(1));
    if (request == "fail") std::_Exit(3);
    return request;
}

} // namespace

int main(int argc, char** argv) {
    const auto words = commandLine(argc, argv);
    if (words.empty()) return serveParent(answer);
    expect(words[0] == "Größe 骨", "arguments are UTF-8");
    checkFiles({words[0].begin(), words[0].end()});
    checkChildren();
    expect(systemSymbol("kernel32.dll", "Sleep") && !moduleSymbol("missing.dll", "entry"), "libraries are loaded");
    return failures == 0 ? 0 : 1;
}
