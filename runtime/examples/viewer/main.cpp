// anim_view: shows any rig of any blob in a window.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "../printable.hpp"
#include "clips_for.hpp"
#include "fit.hpp"
#include "show.hpp"

namespace {

constexpr int width = 800, height = 600;
constexpr const char* usage = R"(usage: anim_view [--images FOLDER] BLOB [RIG [CLIP]]
  Left and Right choose the clip, Up and Down the rig, and Esc quits.
  Images that the blob does not embed are read from FOLDER: the one that was compiled. The default is the current one.
)";

/// The item one step after or before `item`, going round at the ends.
template <class Item>
Item beside(const std::vector<Item>& items, Item item, bool after) {
  const std::size_t index = std::find(items.begin(), items.end(), item) - items.begin();
  return items[(index + (after ? 1 : items.size() - 1)) % items.size()];
}

void browse(anim::BankView bank, const std::string& image_folder, anim::Rig rig, anim::Clip clip) {
  std::vector<anim::Rig> rigs;
  for (std::size_t index = 0; index < bank.rig_count(); ++index) rigs.push_back(bank.rig_at(index));

  Window window("animc", width, height);
  for (SDL_Keycode key = 0; key != SDLK_ESCAPE;) {
    if (key == SDLK_RIGHT || key == SDLK_LEFT) clip = beside(clips_for(rig, bank), clip, key == SDLK_RIGHT);
    if (key == SDLK_DOWN || key == SDLK_UP) {
      rig = beside(rigs, rig, key == SDLK_DOWN);
      clip = clips_for(rig, bank).front();
    }

    const std::optional<anim::Placement> fitted = fit(rig, clip, {width, height});
    const anim::Placement placement = fitted.value_or(anim::Placement{});
    window.set_title("animc - " + printable(rig.name()) + " - " + (clip ? printable(clip.name()) : "at rest") +
                     (fitted ? "" : " - no pictures"));

    const bool is_pixel_art = placement.scale_x >= 4;
    Textures textures(window.renderer(), image_folder, is_pixel_art ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    key = show(window, textures, rig, clip, placement);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  std::vector<std::string> words(argv + 1, argv + argc);
  std::string image_folder;
  if (const auto option = std::find(words.begin(), words.end(), "--images"); words.end() - option >= 2) {
    image_folder = option[1];
    words.erase(option, option + 2);
  }
  if (words.empty() || words.size() > 3 || words[0].starts_with('-')) {
    std::cerr << usage;
    return 2;
  }

  const auto bank = anim::Bank::open(words[0].c_str());
  if (!bank) throw std::runtime_error(words[0] + ": " + bank.error().message());
  const anim::Rig rig = words.size() > 1 ? bank->rig(words[1]) : bank->rig_at(0);
  if (!rig) throw std::runtime_error(words[0] + " has no rig" + (words.size() > 1 ? " " + words[1] : ""));
  const anim::Clip clip = words.size() > 2 ? bank->clip(words[2]) : clips_for(rig, *bank).front();
  if (!clip && words.size() > 2) throw std::runtime_error(words[0] + " has no clip " + words[2]);
  browse(*bank, image_folder, rig, clip);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
