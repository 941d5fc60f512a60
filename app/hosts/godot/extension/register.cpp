// The extension's entry, which gives Godot the class SandsweepRuntime.
#include <vector>

#include "app/hosts/godot/extension/runtime.hpp"

#ifdef _WIN32
#define GODOT_ENTRY extern "C" __declspec(dllexport)
#else
#define GODOT_ENTRY extern "C" __attribute__((visibility("default")))
#endif

namespace sandsweep::godot {
namespace {

constexpr const char* kClass = "SandsweepRuntime";
constexpr const char* kParent = "RefCounted";

GDExtensionObjectPtr create(void* /*class_data*/, GDExtensionBool /*notify*/) {
  GDExtensionObjectPtr object = engine_function<GDExtensionInterfaceClassdbConstructObject2>(
      "classdb_construct_object2")(StringName(kParent).get());
  engine_function<GDExtensionInterfaceObjectSetInstance>("object_set_instance")(
      object, StringName(kClass).get(), new Runtime);
  return object;
}

void call_method(void* method_data, GDExtensionClassInstancePtr instance,
                 const GDExtensionConstVariantPtr* given, GDExtensionInt count, GDExtensionVariantPtr result,
                 GDExtensionCallError* error) {
  const Method& method = *static_cast<const Method*>(method_data);
  Runtime& runtime = *static_cast<Runtime*>(instance);
  if (const auto expected = static_cast<int32_t>(method.argument_count); count != expected) {
    *error = {count < expected ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                               : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS,
              0, expected};
    return;
  }
  try {
    std::vector<Variant> arguments;
    arguments.reserve(method.argument_count);
    for (size_t i = 0; i < method.argument_count; ++i) arguments.push_back(Variant::copy_of(given[i]));
    method.call(runtime, arguments).copy_to(result);
  } catch (const std::exception& failure) {
    runtime.error = failure.what();
  }
}

void register_class(void* library, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  StringName name(kClass);
  GDExtensionClassCreationInfo4 about{};
  about.is_exposed = 1;
  about.create_instance_func = create;
  about.free_instance_func = [](void*, GDExtensionClassInstancePtr instance) {
    delete static_cast<Runtime*>(instance);
  };
  engine_function<GDExtensionInterfaceClassdbRegisterExtensionClass4>("classdb_register_extension_class4")(
      library, name.get(), StringName(kParent).get(), &about);

  constexpr uint32_t kNullMeansAnyType = 1 << 17;  // PROPERTY_USAGE_NIL_IS_VARIANT
  StringName none("");
  void* no_text = nullptr;
  GDExtensionPropertyInfo anything{GDEXTENSION_VARIANT_TYPE_NIL, none.get(),       none.get(), 0,
                                   static_cast<void*>(&no_text), kNullMeansAnyType};
  for (const Method& method : runtime_methods()) {
    StringName method_name(method.name);
    // Godot always passes variants to a method with a varying number of arguments.
    const GDExtensionClassMethodInfo info{
        .name = method_name.get(),
        .method_userdata = const_cast<Method*>(&method),
        .call_func = call_method,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
        .has_return_value = 1,
        .return_value_info = &anything};
    engine_function<GDExtensionInterfaceClassdbRegisterExtensionClassMethod>(
        "classdb_register_extension_class_method")(library, name.get(), &info);
  }
}

void unregister_class(void* library, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  engine_function<GDExtensionInterfaceClassdbUnregisterExtensionClass>("classdb_unregister_extension_class")(
      library, StringName(kClass).get());
}

}  // namespace
}  // namespace sandsweep::godot

GODOT_ENTRY GDExtensionBool sandsweep_godot_entry(GDExtensionInterfaceGetProcAddress look_up,
                                                  GDExtensionClassLibraryPtr library,
                                                  GDExtensionInitialization* setup) {
  using namespace sandsweep::godot;
  load_interface(look_up);
  *setup = {GDEXTENSION_INITIALIZATION_SCENE, library, register_class, unregister_class};
  return 1;
}
