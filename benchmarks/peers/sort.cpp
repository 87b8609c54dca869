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
    char* at = text.data();
    auto number = [&at] {
        unsigned value = 0;
        while (*at >= '0') value = value * 10 + (*at++ - '0');
        ++at;
        return value;
    };
    std::vector<Key> keys(number());
    for (Key& key : keys) {
        Key name = 0;
        for (int shift = 72; *at != ' '; shift -= 8) name |= Key(*at++) << shift;
        ++at;
        unsigned korean = number(), english = number(), math = number();
        key = Key((100 - korean) << 14 | english << 7 | (100 - math)) << 80 | name;
    }
    std::sort(keys.begin(), keys.end());
    at = text.data();
    for (Key key : keys) {
        for (int shift = 72; shift >= 0 && char(key >> shift); shift -= 8) *at++ = key >> shift;
        *at++ = '\n';
    }
    std::fwrite(text.data(), 1, at - text.data(), stdout);
}
