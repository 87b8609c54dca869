// One 128-bit key for each student: three marks of 7 bits, and a name of up to 10 letters.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

using Key = unsigned __int128;

int main(int, char** arguments) {
    FILE* input = std::fopen(arguments[1], "rb");
    std::fseek(input, 0, SEEK_END);
    std::vector<char> text(std::ftell(input) + 1);
    std::rewind(input);
    if (!std::fread(text.data(), 1, text.size(), input)) return 1;
    char* cursor = text.data();
    auto number = [&cursor] {
        unsigned value = 0;
        while (*cursor >= '0') value = value * 10 + (*cursor++ - '0');
        ++cursor;
        return value;
    };
    std::vector<Key> keys(number());
    for (Key& key : keys) {
        Key name = 0;
        for (int shift = 72; *cursor != ' '; shift -= 8) name |= Key(*cursor++) << shift;
        ++cursor;
        unsigned korean = number(), english = number(), math = number();
        key = Key((100 - korean) << 14 | english << 7 | (100 - math)) << 80 | name;
    }
    std::sort(keys.begin(), keys.end());
    cursor = text.data();
    for (Key key : keys) {
        for (int shift = 72; shift >= 0 && char(key >> shift); shift -= 8) *cursor++ = key >> shift;
        *cursor++ = '\n';
    }
    std::fwrite(text.data(), 1, cursor - text.data(), stdout);
}
