#include <algorithm>
#include <fstream>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>

struct Student {
    std::string name;
    int korean, english, math;
};

int main(int, char** arguments) {
    std::ios::sync_with_stdio(false);
    std::ifstream input(arguments[1]);
    size_t count;
    input >> count;
    std::vector<Student> students(count);
    for (auto& s : students) input >> s.name >> s.korean >> s.english >> s.math;
    std::sort(students.begin(), students.end(), [](const Student& a, const Student& b) {
        return std::tie(b.korean, a.english, b.math, a.name) <
               std::tie(a.korean, b.english, a.math, b.name);
    });
    for (const auto& s : students) std::cout << s.name << '\n';
}
