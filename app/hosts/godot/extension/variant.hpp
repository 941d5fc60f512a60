#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

// As much of Godot's Variant as the extension needs, over its plain C interface.
namespace sandsweep::godot {

// Call it first.
void load_interface(GDExtensionInterfaceGetProcAddress look_up);
GDExtensionInterfaceFunctionPtr interface_function(const char* name);

template <typename Function>
Function engine_function(const char* name) {
  return reinterpret_cast<Function>(interface_function(name));
}

class StringName {
 public:
  explicit StringName(const char* text);
  StringName(const StringName&) = delete;
  StringName& operator=(const StringName&) = delete;
  ~StringName();

  void* get() { return static_cast<void*>(&storage_); }

 private:
  void* storage_ = nullptr;
};

// Reading it as a type that it does not hold throws std::invalid_argument.
class Variant {
 public:
  struct Bytes {
    const void* data;
    size_t size;
  };

  Variant() = default;
  // NOLINTBEGIN(google-explicit-constructor): it is any of these.
  Variant(bool flag);
  Variant(int64_t number);
  Variant(int32_t number) : Variant(int64_t{number}) {}
  Variant(double number);
  Variant(const char* text);
  Variant(Bytes bytes);
  // NOLINTEND(google-explicit-constructor)
  Variant(const Variant& other) : Variant(copy_of(other.storage_.data())) {}
  Variant(Variant&& other) noexcept : storage_(std::exchange(other.storage_, {})) {}
  Variant& operator=(const Variant&) = delete;
  ~Variant();

  static Variant copy_of(GDExtensionConstVariantPtr variant);
  static Variant dictionary(std::initializer_list<std::pair<const char*, Variant>> entries);
  // Into one that holds nothing.
  void copy_to(GDExtensionVariantPtr variant) const;

  [[nodiscard]] bool is_null() const { return type() == GDEXTENSION_VARIANT_TYPE_NIL; }
  // Null reads as 0.
  [[nodiscard]] double number() const;
  [[nodiscard]] int32_t integer() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string bytes() const;
  // Of a dictionary or an array. Null if it has none.
  Variant operator[](const char* key) const;
  [[nodiscard]] Variant item(int64_t index) const;

 private:
  [[nodiscard]] GDExtensionVariantType type() const;
  void wrap(GDExtensionVariantType type, void* value);
  void unwrap(GDExtensionVariantType type, void* value) const;

  // All zeros is null. It is as large as in a Godot that is built with doubles.
  std::array<uint64_t, 5> storage_{};
};

}  // namespace sandsweep::godot
