#include "app/publish/film/gif/palette.hpp"

#include <array>
#include <cmath>

namespace sandsweep::publish {
namespace {

constexpr float kRedScale = 1.1F;
constexpr float kBlueScale = 0.8F;
constexpr std::array kAxes{&Shade::light, &Shade::red, &Shade::blue};
constexpr size_t kBinCount = size_t{1} << 18;
// The mean squared error, in tolerances, at which more colours only cost bytes.
constexpr double kGoodEnough = 0.08;
// A lone glint hardly moves the mean, but is missed if its colour is farther off than this.
constexpr float kFarthest = 32;

size_t bin_of(Colour colour) {
  return static_cast<size_t>((colour.r >> 2) << 12 | (colour.g >> 2) << 6 | colour.b >> 2);
}

struct Bin {
  Shade mean;
  float weight = 0;

  void add(const Shade& shade, float more) {
    weight += more;
    for (const auto axis : kAxes) mean.*axis += (shade.*axis - mean.*axis) * more / weight;
  }
};

std::vector<Bin> histogram(std::span<const Palette::Sample> samples) {
  std::vector<Bin> bins;
  std::vector<uint32_t> places(kBinCount);
  for (const auto& [colour, tolerance] : samples) {
    uint32_t& place = places[bin_of(colour)];
    if (place == 0) {
      bins.emplace_back();
      place = static_cast<uint32_t>(bins.size());
    }
    bins[place - 1].add(Shade::of(colour), 1 / (tolerance * tolerance));
  }
  return bins;
}

struct Cluster {
  explicit Cluster(std::span<Bin> members) : bins(members) {
    for (const Bin& bin : bins) all.add(bin.mean, bin.weight);
    for (const Bin& bin : bins)
      has_stray = has_stray || bin.mean.squared_distance(all.mean) > kFarthest * kFarthest;
    double widest = -1;
    for (const auto axis : kAxes) {
      double spread = 0;
      for (const Bin& bin : bins) spread += bin.weight * std::pow(bin.mean.*axis - all.mean.*axis, 2);
      error += spread;
      if (spread > widest) longest = axis;
      widest = std::max(widest, spread);
    }
  }

  std::span<Bin> bins;
  Bin all;
  double error = 0;
  bool has_stray = false;
  float Shade::*longest = nullptr;
};

// Splits the worst cluster across its longest axis, again and again.
std::vector<Cluster> cluster(std::span<Bin> bins, size_t most, double allowed_error) {
  std::vector<Cluster> clusters{Cluster(bins)};
  for (double error = clusters[0].error; clusters.size() < most;) {
    Cluster& worst =
        *std::max_element(clusters.begin(), clusters.end(), [](const Cluster& a, const Cluster& b) {
          return std::pair(a.has_stray, a.error) < std::pair(b.has_stray, b.error);
        });
    if (!worst.has_stray && error <= allowed_error) break;
    const std::span<Bin> whole = worst.bins;
    const auto middle = std::partition(whole.begin(), whole.end(), [&](const Bin& bin) {
      return bin.mean.*worst.longest < worst.all.mean.*worst.longest;
    });
    if (middle == whole.begin() || middle == whole.end()) break;
    const Cluster low({whole.begin(), middle});
    const Cluster high({middle, whole.end()});
    error += low.error + high.error - worst.error;
    worst = low;
    clusters.push_back(high);
  }
  return clusters;
}

size_t search(std::span<const Shade> shades, const Shade& wanted) {
  size_t best = 0;
  float least = INFINITY;
  for (size_t i = 0; i < shades.size(); ++i) {
    const float distance = shades[i].squared_distance(wanted);
    if (distance < least) best = i;
    least = std::min(least, distance);
  }
  return best;
}

}  // namespace

Shade Shade::of(Colour colour) {
  const float light = static_cast<float>(2 * colour.r + 5 * colour.g + colour.b) / 8;
  return {light, (static_cast<float>(colour.r) - light) * kRedScale,
          (static_cast<float>(colour.b) - light) * kBlueScale};
}

Colour Shade::colour() const {
  const auto byte = [](float level) {
    return static_cast<uint8_t>(std::lround(std::clamp(level, 0.0F, 255.0F)));
  };
  const float r = light + red / kRedScale;
  const float b = light + blue / kBlueScale;
  return {byte(r), byte((8 * light - 2 * r - b) / 5), byte(b)};
}

Palette::Palette(std::span<const Sample> samples, size_t most) : nearest_(kBinCount, -1) {
  std::vector<Bin> bins = histogram(samples);
  for (const Cluster& each : cluster(bins, most, kGoodEnough * static_cast<double>(samples.size())))
    shades_.push_back(each.all.mean);

  // One round of k-means mends the straight cuts.
  std::vector<Bin> gathered(shades_.size());
  for (const Bin& bin : bins) gathered[search(shades_, bin.mean)].add(bin.mean, bin.weight);
  for (size_t i = 0; i < shades_.size(); ++i)
    shades_[i] = Shade::of((gathered[i].weight > 0 ? gathered[i].mean : shades_[i]).colour());
}

uint8_t Palette::nearest(Colour colour) {
  int16_t& known = nearest_[bin_of(colour)];
  if (known < 0) known = static_cast<int16_t>(search(shades_, Shade::of(colour)));
  return static_cast<uint8_t>(known);
}

}  // namespace sandsweep::publish
