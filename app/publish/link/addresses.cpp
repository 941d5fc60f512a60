#include "app/publish/link/addresses.hpp"

#include <algorithm>
#include <array>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#endif

namespace sandsweep::publish {
namespace {

void add_address(const sockaddr* address, std::vector<std::string>& found) {
  if (address == nullptr || address->sa_family != AF_INET) return;
  std::array<char, INET_ADDRSTRLEN> text{};
  inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, text.data(), text.size());
  found.emplace_back(text.data());
}

std::vector<std::string> own_addresses() {
  std::vector<std::string> found;
#ifdef _WIN32
  WSADATA sockets;
  if (WSAStartup(MAKEWORD(2, 2), &sockets) != 0) return found;
  // An empty name stands for this computer.
  const addrinfo wanted{.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
  if (addrinfo* list = nullptr; getaddrinfo("", nullptr, &wanted, &list) == 0) {
    for (const addrinfo* each = list; each != nullptr; each = each->ai_next)
      add_address(each->ai_addr, found);
    freeaddrinfo(list);
  }
  WSACleanup();
#else
  if (ifaddrs* list = nullptr; getifaddrs(&list) == 0) {
    for (const ifaddrs* each = list; each != nullptr; each = each->ifa_next) {
      if ((each->ifa_flags & IFF_RUNNING) != 0) add_address(each->ifa_addr, found);
    }
    freeifaddrs(list);
  }
#endif
  return found;
}

}  // namespace

std::vector<std::string> network_addresses() {
  std::vector<std::string> found = own_addresses();
  std::erase_if(found, [](const std::string& address) {
    return address.starts_with("127.") || address.starts_with("169.254.");
  });
  // Wi-Fi is usually the first of these, and containers the last.
  const auto rank = [](const std::string& address) {
    return address.starts_with("192.168.") ? 0 : address.starts_with("10.") ? 1 : 2;
  };
  std::stable_sort(found.begin(), found.end(),
                   [&](const std::string& a, const std::string& b) { return rank(a) < rank(b); });
  return found;
}

}  // namespace sandsweep::publish
