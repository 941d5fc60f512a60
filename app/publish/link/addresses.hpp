#pragma once

#include <string>
#include <vector>

namespace sandsweep::publish {

inline constexpr const char* kThisComputerOnly = "127.0.0.1";

// The IPv4 addresses by which a phone might reach this computer, the likeliest first.
std::vector<std::string> network_addresses();

}  // namespace sandsweep::publish
