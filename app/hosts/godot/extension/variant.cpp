#include "app/hosts/godot/extension/variant.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace sandsweep::godot {
namespace {

GDExtensionInterfaceGetProcAddress look_up_function = nullptr;

// Those that a frame uses.
struct {
  GDExtensionInterfaceVariantNewCopy copy;
  GDExtensionInterfaceVariantDestroy destroy;
  GDExtensionInterfaceVariantGetType type_of;
  GDExtensionInterfaceVariantConstruct construct;
  GDExtensionInterfaceVariantCall call;
  GDExtensionInterfaceVariantGet get;
  GDExtensionInterfaceVariantSet set;
  GDExtensionInterfaceGetVariantFromTypeConstructor wrapper;
  GDExtensionInterfaceGetVariantToTypeConstructor unwrapper;
  GDExtensionInterfaceVariantGetPtrDestructor destructor;
  GDExtensionInterfaceStringNewWithUtf8Chars new_string;
  GDExtensionInterfaceStringToUtf8Chars read_string;
  GDExtensionInterfaceStringNameNewWithUtf8Chars new_name;
  GDExtensionInterfacePackedByteArrayOperatorIndex byte_to_write;
  GDExtensionInterfacePackedByteArrayOperatorIndexConst byte_to_read;
} engine;

template <typename Function>
void load(Function& function, const char* name) {
  function = engine_function<Function>(name);
}

// A string or a packed array, outside a variant.
template <GDExtensionVariantType kType>
struct Bare {
  Bare() = default;
  Bare(const Bare&) = delete;
  Bare& operator=(const Bare&) = delete;
  ~Bare() { engine.destructor(kType)(storage.data()); }

  std::array<uint64_t, 2> storage{};
};

}  // namespace

GDExtensionInterfaceFunctionPtr interface_function(const char* name) { return look_up_function(name); }

void load_interface(GDExtensionInterfaceGetProcAddress look_up) {
  look_up_function = look_up;
  load(engine.copy, "variant_new_copy");
  load(engine.destroy, "variant_destroy");
  load(engine.type_of, "variant_get_type");
  load(engine.construct, "variant_construct");
  load(engine.call, "variant_call");
  load(engine.get, "variant_get");
  load(engine.set, "variant_set");
  load(engine.wrapper, "get_variant_from_type_constructor");
  load(engine.unwrapper, "get_variant_to_type_constructor");
  load(engine.destructor, "variant_get_ptr_destructor");
  load(engine.new_string, "string_new_with_utf8_chars");
  load(engine.read_string, "string_to_utf8_chars");
  load(engine.new_name, "string_name_new_with_utf8_chars");
  load(engine.byte_to_write, "packed_byte_array_operator_index");
  load(engine.byte_to_read, "packed_byte_array_operator_index_const");
}

StringName::StringName(const char* text) { engine.new_name(get(), text); }
StringName::~StringName() { engine.destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(get()); }

Variant::Variant(bool flag) {
  GDExtensionBool value = flag ? 1 : 0;
  wrap(GDEXTENSION_VARIANT_TYPE_BOOL, &value);
}

Variant::Variant(int64_t number) { wrap(GDEXTENSION_VARIANT_TYPE_INT, &number); }
Variant::Variant(double number) { wrap(GDEXTENSION_VARIANT_TYPE_FLOAT, &number); }

Variant::Variant(const char* text) {
  Bare<GDEXTENSION_VARIANT_TYPE_STRING> string;
  engine.new_string(string.storage.data(), text);
  wrap(GDEXTENSION_VARIANT_TYPE_STRING, string.storage.data());
}

// The interface can resize an array only by a method of its variant.
Variant::Variant(Bytes bytes) {
  Bare<GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY> array;
  {
    Variant sized;
    Variant result;
    const Variant size(static_cast<int64_t>(bytes.size));
    const GDExtensionConstVariantPtr argument = size.storage_.data();
    GDExtensionCallError error{};
    engine.construct(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, sized.storage_.data(), nullptr, 0, &error);
    engine.call(sized.storage_.data(), StringName("resize").get(), &argument, 1, result.storage_.data(),
                &error);
    if (result.integer() != 0) throw std::bad_alloc();
    sized.unwrap(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, array.storage.data());
  }
  if (bytes.size > 0) std::memcpy(engine.byte_to_write(array.storage.data(), 0), bytes.data, bytes.size);
  wrap(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, array.storage.data());
}

Variant::~Variant() { engine.destroy(storage_.data()); }

Variant Variant::copy_of(GDExtensionConstVariantPtr variant) {
  Variant copy;
  engine.copy(copy.storage_.data(), variant);
  return copy;
}

Variant Variant::dictionary(std::initializer_list<std::pair<const char*, Variant>> entries) {
  Variant made;
  GDExtensionCallError error{};
  engine.construct(GDEXTENSION_VARIANT_TYPE_DICTIONARY, made.storage_.data(), nullptr, 0, &error);
  for (const auto& [key, value] : entries) {
    GDExtensionBool valid = 0;
    engine.set(made.storage_.data(), Variant(key).storage_.data(), value.storage_.data(), &valid);
  }
  return made;
}

void Variant::copy_to(GDExtensionVariantPtr variant) const { engine.copy(variant, storage_.data()); }

GDExtensionVariantType Variant::type() const { return engine.type_of(storage_.data()); }

void Variant::wrap(GDExtensionVariantType type, void* value) { engine.wrapper(type)(storage_.data(), value); }

void Variant::unwrap(GDExtensionVariantType type, void* value) const {
  if (this->type() != type) throw std::invalid_argument("an argument has the wrong type");
  engine.unwrapper(type)(value, const_cast<uint64_t*>(storage_.data()));
}

double Variant::number() const {
  if (is_null()) return 0;
  if (GDExtensionBool flag = 0; type() == GDEXTENSION_VARIANT_TYPE_BOOL) {
    unwrap(type(), &flag);
    return flag;
  }
  if (int64_t whole = 0; type() == GDEXTENSION_VARIANT_TYPE_INT) {
    unwrap(type(), &whole);
    return static_cast<double>(whole);
  }
  double real = 0;
  unwrap(GDEXTENSION_VARIANT_TYPE_FLOAT, &real);
  return real;
}

int32_t Variant::integer() const {
  const double value = number();
  if (!(std::abs(value) <= INT32_MAX)) throw std::invalid_argument("a number is too large");
  return static_cast<int32_t>(value);
}

std::string Variant::text() const {
  Bare<GDEXTENSION_VARIANT_TYPE_STRING> string;
  unwrap(GDEXTENSION_VARIANT_TYPE_STRING, string.storage.data());
  std::string text(static_cast<size_t>(engine.read_string(string.storage.data(), nullptr, 0)), '\0');
  engine.read_string(string.storage.data(), text.data(), static_cast<GDExtensionInt>(text.size()));
  return text;
}

std::string Variant::bytes() const {
  Bare<GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY> array;
  unwrap(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, array.storage.data());
  Variant size;
  GDExtensionCallError error{};
  engine.call(const_cast<uint64_t*>(storage_.data()), StringName("size").get(), nullptr, 0,
              size.storage_.data(), &error);
  if (size.integer() == 0) return {};
  return {reinterpret_cast<const char*>(engine.byte_to_read(array.storage.data(), 0)),
          static_cast<size_t>(size.integer())};
}

Variant Variant::operator[](const char* key) const {
  Variant value;
  GDExtensionBool valid = 0;
  engine.get(storage_.data(), Variant(key).storage_.data(), value.storage_.data(), &valid);
  return valid != 0 ? std::move(value) : Variant();
}

Variant Variant::item(int64_t index) const {
  Variant value;
  GDExtensionBool valid = 0;
  engine.get(storage_.data(), Variant(index).storage_.data(), value.storage_.data(), &valid);
  return valid != 0 ? std::move(value) : Variant();
}

}  // namespace sandsweep::godot
