// Stands in for a running game. Each line of input is the UTF-8 path of a blob to map and keep. The answer is one line:
// the names of the clips in every blob held so far, or why this one did not open.
#include <anim/bank.hpp>
#include <iostream>
#include <string>
#include <vector>

int main() {
  std::vector<anim::Bank> banks;
  for (std::string path; std::getline(std::cin, path); std::cout << std::endl) {
    anim::OpenResult opened = anim::Bank::open(path.c_str());
    if (!opened) {
      std::cout << opened.error().message();
      continue;
    }
    banks.push_back(*std::move(opened));
    for (const anim::Bank& bank : banks) {
      for (std::size_t index = 0; index < bank.clip_count(); ++index) {
        std::cout << bank.clip_at(index).name().text() << ' ';
      }
    }
  }
  return 0;
}
