#pragma once

#include <functional>
#include <string>

namespace sandsweep::bench {

double time_ms(const std::function<void()>& work);
// The median time of `work` in milliseconds. `prepare` runs before each repeat, off the clock.
double median_ms(int repeats, const std::function<void()>& prepare, const std::function<void()>& work);
void print_row(const std::string& name, double value, const std::string& unit, const std::string& note = "");
// For notes: "target 16: met", or by how much it is missed.
std::string at_most(double value, double target);
std::string at_least(double value, double target);

// Each returns false if a result was wrong. Being slow is reported, but is not a failure.
bool files();
bool large_pictures();
bool solvers();
bool seeking();
bool creation();
bool agreement();
bool painting();
bool water_steps();
bool silt_steps();
bool water_surfaces();
bool tuning();
bool pool_solving();
bool editor_window();

}  // namespace sandsweep::bench
