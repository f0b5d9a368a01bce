// The command line's grammar. The work is in the commands.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <functional>
#include <map>
#include <new>

#include "cli/blob_commands.hpp"
#include "cli/commands.hpp"
#include "generate/identifier.hpp"
#include "pipeline/depfile.hpp"
#include "pipeline/files.hpp"
#include "pipeline/os.hpp"

namespace animc::cli {
namespace {

constexpr const char* examples = R"(Examples:
  animc clips/ -o assets/anim.bin            compile a folder
  animc clips/ -o assets/anim.bin --watch    and again on every change
  animc clips/ -o a.bin --header names.hpp   with C++ constants for the names
  animc hero=art/sheet.json -o anim.bin      name an export's clips hero/...
  animc check clips/ --strict --format github
  animc preview clips/ -o preview.html       see them play in a browser
  animc dump game.js                         see what a script's clips come to

Exit status: 0 success, 1 faulty input, 2 a wrong call or an unusable file.)";

class CommandLine {
 public:
  CommandLine() {
    app_.allow_windows_style_options(false);
    app_.require_subcommand(0, 1);
    app_.set_version_flag("--version", "animc " ANIMC_VERSION);

    add_source_options(app_);
    CLI::Option* output = app_.add_option("-o,--output", build_.output, "The blob to write")->type_name("OUT");
    app_.add_option("--header", build_.header, "Write C++ constants for all names")->type_name("FILE");
    app_.add_option("--embed", build_.embed, "Write the blob as an array in a C++ header")->type_name("FILE");
    app_.add_flag("--embed-images", build_.embed_images,
                  "Store the images' files in the blob, and not only their names");
    app_.add_option("--namespace", build_.cpp_namespace, "The headers' namespace; by default each file's stem")
        ->type_name("NAME");
    CLI::Option* depfile =
        app_.add_option("--depfile", build_.depfile, "Also write the sources as a rule for Make or Ninja");
    depfile->type_name("FILE")->needs(output);
    app_.add_option("--depfile-for", build_.depfile_tool, "The tool that reads it, for paths with odd characters")
        ->check(CLI::IsMember(depfile_tools()))
        ->needs(depfile);
    app_.add_flag("--watch", build_.watch, "Keep running, and build again when a source changes");

    add_source_options(add_command("check", "Check sources, and write nothing", [this] { return check(sources()); }));
    add_source_options(add_command("dump", "Print the normalised clips, masks, sheets and rigs as JSON",
                                   [this] { return dump(sources()); }));
    CLI::App& page = add_command("preview", "Write an HTML page that plays the clips",
                                 [this] { return preview(sources(), build_); });
    add_source_options(page);
    page.add_option("-o,--output", build_.output, "The page to write")->type_name("PAGE")->required();
    page.add_flag("--watch", build_.watch, "Keep running, and write the page again when a source changes");
    add_command("info", "Verify a blob, and list what is in it", [this] { return info(blob_); })
        .add_option("BLOB", blob_)
        ->required();
    CLI::App& run =
        add_command("run", "Play a script through the runtime", [this] { return cli::run(blob_, script_); });
    run.add_option("BLOB", blob_)->required();
    run.add_option("SCRIPT", script_, R"(Such as {"steps": [["play", "walk"], ["advance", 16]]})")->required();
    app_.footer(examples);
  }

  int run(std::vector<std::string> arguments) {
    if (arguments.empty()) {
      write_error(app_.help());
      return wrong_call;
    }
    // Only the first argument can be a command, so a later source may be called `run`.
    const auto command = commands_.find(arguments.front());
    if (command == commands_.end() && arguments.size() > 1) {
      for (const auto& entry : commands_) app_.get_subcommand(entry.first)->disabled();
    }
    try {
      std::reverse(arguments.begin(), arguments.end());
      app_.parse(arguments);
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      throw wrong_use(error.what());
    }
    if (command != commands_.end()) return command->second();
    if (build_.output.empty() && build_.header.empty() && build_.embed.empty())
      throw wrong_use("name the blob to write with -o, or start with a command such as 'check'");
    if (!build_.cpp_namespace.empty() && !is_namespace_name(build_.cpp_namespace))
      throw wrong_use("'" + build_.cpp_namespace + "' cannot be a C++ namespace; use one such as game::names");
    const auto build_once = [this] { return build(sources(), build_); };
    return build_.watch ? watch(sources(), build_.outputs(), build_once) : build_once();
  }

 private:
  static UsageError wrong_use(const std::string& message) { return UsageError(message + " (see 'animc --help')"); }

  CLI::App& add_command(const std::string& name, const std::string& description, std::function<int()> action) {
    commands_[name] = std::move(action);
    return *app_.add_subcommand(name, description);
  }

  void add_source_options(CLI::App& command) {
    command.add_option("SOURCE", sources_.arguments, "Clip files, scripts, Godot scenes, Aseprite exports and folders")
        ->type_name("[STEM=]PATH");
    command.add_option("--exclude", sources_.excluded, "Leave what matches out of the folders; may be repeated")
        ->type_name("GLOB")
        ->allow_extra_args(false);
    command.add_flag("--strict", sources_.strict, "Fail on warnings too");
    command.add_option("--format", sources_.format, "How faults are printed")
        ->check(CLI::IsMember({"text", "json", "sarif", "github"}));
  }

  const SourceOptions& sources() const {
    if (sources_.arguments.empty()) throw wrong_use("no SOURCE is given");
    return sources_;
  }

  CLI::App app_{"Compiles 2D animation clips into one blob that a game plays in place.", "animc"};
  std::map<std::string, std::function<int()>> commands_;
  SourceOptions sources_;
  BuildOptions build_;
  std::string blob_, script_;
};

}  // namespace
}  // namespace animc::cli

int main(int argc, char** argv) {
  using namespace animc;
  os::prepare_streams();
  try {
    return cli::CommandLine().run(os::arguments(argc, argv));
  } catch (const std::bad_alloc&) {
    write_error("animc: error: out of memory\n");
  } catch (const std::exception& error) {
    cli::complain(error.what());
  }
  return cli::wrong_call;
}
