// Takes the place of what the smaller module does without: water, the GPU solver, and steps.
#include "app/runtime/sand/display.hpp"
#include "app/runtime/sand/medium.hpp"
#include "app/runtime/steps/recorder.hpp"
#include "presets/format/sand/format.hpp"
#include "render/gl/api.hpp"

namespace sandsweep {
namespace {

[[noreturn]] void refuse(const std::string& what) {
  throw std::invalid_argument("the module for sand alone has no " + what +
                              "; make the player with media: \"all\"");
}

class LeftOut final : public MediumFormat {
 public:
  [[nodiscard]] const char* kind() const override { return "water"; }
  // Reading a file starts here.
  [[nodiscard]] Settings defaults() const override { refuse(kind()); }
  [[nodiscard]] std::span<const Setting<Settings>> table() const override { return {}; }
  [[nodiscard]] Size canvas(const Settings& /*settings*/, Size pile) const override { return pile; }
  void copy_look(const Settings& /*from*/, Settings& /*to*/) const override {}
};

}  // namespace

const PerMedium<const MediumFormat>& medium_formats() {
  static const LeftOut kLeftOut;
  static const PerMedium<const MediumFormat> kFormats{&sand::format(), &kLeftOut};
  return kFormats;
}

const PerMedium<const MediumKind>& medium_kinds() {
  static constexpr PerMedium<const MediumKind> kKinds{&sand::kKind, nullptr};
  return kKinds;
}

std::unique_ptr<sand::Solver> sand::make_gpu_solver(const Graphics& /*graphics*/, Size /*canvas*/) {
  refuse("GPU solver");
}

gl::Api steps::Recorder::api() { refuse("steps"); }

}  // namespace sandsweep
