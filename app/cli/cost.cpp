#include <cmath>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"
#include "app/tuning/cost/advice.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::cli {
namespace {

struct CostRequest {
  Source preset;
  Path gesture;
  tuning::PhoneSetup phone;
};

double thousandths(double value) { return std::round(value * 1000) / 1000; }

Report figures_report(const tuning::Figures& figures) {
  return {{"gpu_ms", thousandths(figures.gpu_ms)},
          {"cpu_ms", thousandths(figures.cpu_ms)},
          {"memory_bytes", figures.memory_bytes}};
}

Report parts_report(const tuning::Budget& budget) {
  const tuning::FrameCost& gpu = budget.gpu_frame;
  const tuning::FrameCost& cpu = budget.cpu_frame;
  Report shaders = Report::object();
  for (const auto& [name, ms] : gpu.shader_ms) shaders[name] = thousandths(ms);
  return {{"gpu_ms", {{"shaders", shaders}, {"passes", thousandths(gpu.passes_ms)}}},
          {"cpu_ms",
           {{"simulation", thousandths(cpu.simulation_ms)},
            {"drawing", thousandths(cpu.drawing_ms)},
            {"driver", thousandths(cpu.driver_ms)}}},
          {"memory_bytes",
           {{"cpu", budget.memory.cpu}, {"pictures", budget.memory.pictures}, {"gpu", budget.memory.gpu}}}};
}

Report frames_report(const tuning::Budget& budget) {
  const auto worst = [&](double (tuning::FrameCost::*ms)() const) {
    return thousandths((*std::ranges::max_element(budget.frames, {}, ms).*ms)());
  };
  return {{"played", budget.frames.size()},
          {"cut_short", budget.cut_short},
          {"worst_gpu_ms", worst(&tuning::FrameCost::gpu_ms)},
          {"worst_cpu_ms", worst(&tuning::FrameCost::cpu_ms)},
          {"passes", thousandths(budget.gpu_frame.passes)},
          {"pixels", std::llround(budget.gpu_frame.pixels)},
          {"gl_calls", std::llround(budget.cpu_frame.gl_calls)},
          {"uploaded_bytes", std::llround(budget.cpu_frame.uploaded_bytes)}};
}

Report cost(const CostRequest& request, Outputs& outputs, Warnings& warnings) {
  const Preset preset = load(request.preset, outputs, warnings).preset;
  const Gesture take =
      request.gesture.empty() ? Gesture() : resample(load_take(request.gesture, outputs, warnings));
  const tuning::PhoneSetup& phone = request.phone;
  const tuning::Budget budget = tuning::budget_of(preset, take, phone);
  if (budget.uncounted_programs > 0) {
    warnings.push_back(
        message("cli.uncounted",
                "{} of the shaders have changed since they were counted, so gpu_ms is too low; run "
                "./dev bench phone shaders",
                budget.uncounted_programs));
  }

  Report report = figures_report(budget.cost);
  report.update({{"fits", budget.fits()},
                 {"targets", figures_report(budget.targets)},
                 {"advice", Report::array()},
                 {"screen", {phone.screen.width, phone.screen.height}},
                 {"picture", {budget.picture.width, budget.picture.height}},
                 {"quality", kQualityNames[static_cast<size_t>(phone.quality)]},
                 {"render_scale", thousandths(phone.render_scale)},
                 {"backend", budget.backend == Backend::kGpu ? "gpu" : "cpu"},
                 {"parts", parts_report(budget)},
                 {"frames", frames_report(budget)},
                 {"assumed", Report::array()}});
  for (const tuning::Advice& advice : tuning::advise(preset, take, phone, budget)) {
    Report item{{"change", in_english(advice.change)}, {"fits", advice.fits}};
    item.update(figures_report(advice.cost));
    report["advice"].push_back(item);
  }
  for (const Message& assumed : tuning::assumptions()) report["assumed"].push_back(in_english(assumed));
  return report;
}

}  // namespace

void declare_cost(Command& command) {
  const auto request = std::make_shared<CostRequest>();
  tuning::PhoneSetup& phone = request->phone;
  command.source("PRESET", request->preset, "The preset, a project, or a banner");
  command.pull(request->preset);
  command.path("--gesture", request->gesture, "The touches to play; by default, steady brushing or stirring");
  command.size("--screen", 16, 8192, phone.screen, "The phone's pixels, as it is held; 1080x2340 by default");
  command.quality(phone.quality);
  command.render_scale(phone.render_scale);
  command.choice(
      "--backend", std::array{"cpu", "gpu"},
      [&phone](size_t index) { phone.backend = static_cast<Backend>(index); },
      "The sand solver; by default, the one that the runtime would pick");
  command.run([request](Outputs& outputs, Warnings& warnings) { return cost(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
