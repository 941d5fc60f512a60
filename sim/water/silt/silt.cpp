#include "sim/water/silt/silt.hpp"

#include <functional>

#include "sim/sand/compact_planes.hpp"
#include "sim/sand/plane_archive.hpp"

namespace sandsweep::water {

Silt::Silt(std::shared_ptr<const sand::Terrain> terrain, std::span<const Prize> prizes,
           const Physics& physics, const RevealSettings& reveal, const BedKernels* kernels)
    : terrain_(std::move(terrain)),
      settings_(reveal),
      bed_(*terrain_, prizes, physics, reveal,
           kernels != nullptr ? *kernels : *available_bed_kernels().back()),
      suspension_(physics, bed_.cells(), terrain_->size()),
      ledger_{.initial = bed_.mass_of(bed_.heights())} {}

void Silt::restart(const Simulation& water) {
  bed_.restart();
  suspension_.restart(water.particles().size());
  ledger_ = {.initial = ledger_.initial};
  reveal_ = first_reveal();
  reveal_.observe(0, bed_.showing(bed_.heights(), suspension_.find_clear(water.particles())));
}

void Silt::step(const Simulation& water, bool skip) {
  const int64_t tick = water.tick() - 1;
  if (skip) reveal_.give_up(tick, Ending::kSkipped);
  if (reveal_.deadline() == water.tick() && reveal_.ending() == Ending::kNone)
    reveal_.give_up(tick, Ending::kTimeLimit);

  const bool was_clear = suspension_.mass() == 0;
  const uint64_t revision = bed_.revision();
  suspension_.step(water.particles(), water.turnover(), !water.asleep(), tick, bed_, ledger_);
  if (const int stage = reveal_.gust_stage(tick); stage > 0)
    ledger_.lost += bed_.wash(stage) + suspension_.thin_out(kGustTicks - stage, kGustTicks - stage + 2);
  const bool same =
      revision == bed_.revision() && (was_clear || (!Suspension::trades_in(tick) && suspension_.mass() > 0));
  reveal_.observe(
      water.tick(),
      same ? reveal_.uncovered() : bed_.showing(bed_.heights(), suspension_.find_clear(water.particles())));
}

bool Silt::at_rest(int64_t tick) const {
  return suspension_.mass() == 0 && !reveal_.clears_at_or_after(tick) && reveal_.deadline() != tick + 1;
}

int64_t Silt::skippable(int64_t tick, int64_t wanted) const {
  const int64_t deadline = reveal_.deadline().value_or(0);
  return tick < deadline ? std::min(wanted, deadline - 1) : wanted;
}

void Silt::read(const Rect& rect, sand::ChangingPlanes& planes) {
  planes.reshape(rect.size());
  sand::PlaneValues values;
  for (int y = rect.top; y < rect.bottom; ++y) {
    const uint16_t* const heights = &bed_.heights()[Size{terrain_->size().width, y}.area()];
    for (int x = rect.left; x < rect.right; ++x) {
      values[sand::Plane::kResting] = heights[x];
      values[sand::Plane::kPacked] = terrain_->floor(x, y);
      planes.set(x - rect.left, y - rect.top, values);
    }
  }
}

void Silt::add_to(StateHash& hash) const {
  hash.add(static_cast<uint64_t>(ledger_.lost));
  hash.add(static_cast<uint64_t>(ledger_.spilled));
  for (const HeapVector<int64_t>* amounts : {&suspension_.state().loads, &suspension_.state().falling}) {
    for (const int64_t amount : *amounts) hash.add(static_cast<uint64_t>(amount));
  }
  for (const uint16_t height : std::span(bed_.heights()).first(terrain_->size().area())) hash.add(height);
}

uint64_t Silt::fingerprint() const {
  StateHash hash;
  const Size canvas = terrain_->size();
  hash.add(static_cast<uint64_t>(canvas.width));
  for (int y = 0; y < canvas.height; ++y) {
    for (int x = 0; x < canvas.width; ++x) {
      hash.add(uint64_t{bed_.mask().at(x, y)} << 32 | uint64_t{terrain_->surface().at(x, y)} << 16 |
               terrain_->floor_row(y)[x]);
    }
  }
  return hash.value();
}

Silt::Checkpoint Silt::checkpoint() {
  if (!kept_heights_ || kept_revision_ != bed_.revision())
    kept_heights_ = share_on_heap<const SiltBed::Heights>(bed_.heights());
  kept_revision_ = bed_.revision();
  return {reveal_, ledger_, suspension_.state(), kept_heights_};
}

void Silt::restore(const Checkpoint& checkpoint) {
  suspension_.restore(checkpoint.suspension);
  if (checkpoint.heights != kept_heights_ || kept_revision_ != bed_.revision())
    bed_.restore(*checkpoint.heights);
  kept_heights_ = checkpoint.heights;
  kept_revision_ = bed_.revision();
  reveal_ = checkpoint.reveal;
  ledger_ = checkpoint.ledger;
}

// As sand's planes, with nothing in them but the resting height.
void Silt::transfer_heights(Archive& archive, Checkpoint& checkpoint) const {
  const size_t texels = terrain_->size().area();
  sand::ChangingPlanes planes(terrain_->size());
  sand::PlaneValues values;
  for (size_t at = 0; at < texels && !archive.reading(); ++at) {
    values[sand::Plane::kResting] = (*checkpoint.heights)[at];
    planes.set(at, values);
  }
  const auto code =
      archive.packing() == Packing::kCompact ? sand::transfer_compact_planes : sand::transfer_planes;
  code(archive, planes, terrain_->surface());
  if (!archive.reading()) return;
  SiltBed::Heights heights(bed_.heights().size());
  for (size_t at = 0; at < texels; ++at) {
    archive.require(planes.still_at(at), "its bed is in flight");
    heights[at] = static_cast<uint16_t>(planes.at(at)[sand::Plane::kResting]);
  }
  checkpoint.heights = share_on_heap<const SiltBed::Heights>(std::move(heights));
}

void Silt::transfer(Archive& archive, Checkpoint& checkpoint, size_t particles, int64_t tick) {
  Suspension::State& suspension = checkpoint.suspension;
  if (archive.reading()) {
    checkpoint = {.reveal = first_reveal(), .ledger = {.initial = ledger_.initial}};
    suspension.loads.resize(particles);
    suspension.falling.resize(bed_.cells().nodes().area());
  }
  checkpoint.reveal.transfer(archive, tick);
  // Each amount is out of what the earlier ones leave, so no sum can overflow.
  int64_t on_the_bed = ledger_.initial;
  const auto take = [&](int64_t& amount) {
    archive.number(amount, 0, on_the_bed);
    on_the_bed -= amount;
  };
  take(checkpoint.ledger.lost);
  take(checkpoint.ledger.spilled);
  for (int64_t& load : suspension.loads) take(load);
  for (int64_t& falling : suspension.falling) take(falling);
  transfer_heights(archive, checkpoint);
  if (!archive.reading()) return;
  archive.require(bed_.mass_of(*checkpoint.heights) == on_the_bed,
                  "its silt does not add up to what was painted");
  // The clouds may have moved since the prizes were last looked at.
  const MaskCounts bare =
      bed_.showing(*checkpoint.heights, HeapVector<uint8_t>(bed_.cells().count().area(), 1));
  const MaskCounts& shown = checkpoint.reveal.uncovered();
  archive.require(shown.whole <= bare.whole && std::equal(shown.by_prize.begin(), shown.by_prize.end(),
                                                          bare.by_prize.begin(), std::less_equal()),
                  "its progress is more than its silt shows");
}

}  // namespace sandsweep::water
