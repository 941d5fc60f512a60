#pragma once

#include "render/gl/api.hpp"
#include "render/program_cache.hpp"

// Linked programs as entries of a game's cache. All of these do nothing where the driver has no binaries.
namespace sandsweep::gl {

// False if there is no entry, or it is damaged, or the driver refuses it. `program` can then still be linked.
bool load_binary(const Api& api, const ProgramCache& cache, uint64_t source_key, GLuint program);
// Before linking.
void expect_to_store_binary(const Api& api, const ProgramCache& cache, GLuint program);
void store_binary(const Api& api, const ProgramCache& cache, uint64_t source_key, GLuint program);

}  // namespace sandsweep::gl
