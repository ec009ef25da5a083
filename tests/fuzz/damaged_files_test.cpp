#include "core/base/random.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/checks.h"

using namespace marrow;

namespace {

std::string damaged(std::string bytes, Random& random) {
    for (int blows = 1 + random.below(3); blows > 0 && !bytes.empty(); --blows) {
        const int at = random.below(countOf(bytes));
        switch (random.below(5)) {
        case 0: bytes.resize(at); break;
        case 1: bytes[at] = static_cast<char>(random.bits()); break;
        case 2: bytes.replace(at, 4, random.chance(0.5f) ? "\xff\xff\xff\x7f" : "\xff\xff\xff\xff"); break;
        case 3: bytes.erase(at, random.below(16)); break;
        default:
            if (const size_t digit = bytes.find_first_of("0123456789", at); digit != std::string::npos)
                bytes[digit] = static_cast<char>('0' + random.below(10));
        }
    }
    return bytes;
}

} // namespace

/// A seeded, quick stand-in for the fuzzers, so that every build is checked.
class DamagedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void areReadSoundlyOrRefusedByName_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < countOf(parsers()); ++index) QTest::newRow(parsers()[index].name.c_str()) << index;
    }
    void areReadSoundlyOrRefusedByName() {
        QFETCH(int, index);
        const Parser& parser = parsers()[index];
        for (const std::string& sample : parser.samples) VERIFY_OK(parser.parse(sample));
        Random random(index);
        int refused = 0;
        for (int copy = 0; copy < 1000; ++copy) {
            const Status status = parser.parse(damaged(random.pick(parser.samples), random));
            if (status) continue;
            ++refused;
            const std::string words = status.error().message.text();
            QVERIFY2(words.find("input") != std::string::npos, words.c_str());
        }
        QVERIFY(refused > 200);
    }
};

QTEST_GUILESS_MAIN(DamagedFilesTest)
#include "damaged_files_test.moc"
