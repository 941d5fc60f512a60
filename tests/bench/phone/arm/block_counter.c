/* A qemu plugin that counts how often each translated block runs, in each section that workload.hpp marks. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Debian ships no header for qemu's plugins. */
struct qemu_plugin_tb;
typedef void (*on_syscall)(uint64_t id, unsigned cpu, int64_t number, uint64_t first, uint64_t, uint64_t,
                           uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*call)(uint64_t, struct qemu_plugin_tb*));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb* tb, void (*call)(unsigned, void*), int flags,
                                          void* user);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, on_syscall call);
void qemu_plugin_register_atexit_cb(uint64_t id, void (*call)(uint64_t, void*), void* user);
uint64_t qemu_plugin_tb_vaddr(const struct qemu_plugin_tb* tb);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb* tb);

#ifndef PLUGIN_VERSION
#define PLUGIN_VERSION 1
#endif
int qemu_plugin_version = PLUGIN_VERSION;

enum { kMarkSyscall = 0x5A4D, kSections = 64 }; /* Section 0 is all that is not marked. */

struct Block {
  uint64_t address;
  uint64_t length;
  uint64_t runs[kSections];
  struct Block* next;
};

static struct Block* blocks;
static uint64_t section;
static uint64_t instructions; /* Since the last mark. */

static void count_run(unsigned cpu, void* user) {
  struct Block* block = user;
  ++block->runs[section];
  instructions += block->length;
}

static void add_block(uint64_t id, struct qemu_plugin_tb* tb) {
  struct Block* block = calloc(1, sizeof *block);
  if (block == NULL) abort();
  block->address = qemu_plugin_tb_vaddr(tb);
  block->length = qemu_plugin_tb_n_insns(tb);
  block->next = blocks;
  blocks = block;
  qemu_plugin_register_vcpu_tb_exec_cb(tb, count_run, 0, block);
}

static void mark(uint64_t id, unsigned cpu, int64_t number, uint64_t first, uint64_t a2, uint64_t a3,
                 uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7, uint64_t a8) {
  if (number != kMarkSyscall) return;
  if (first >= kSections) abort();
  if (section != 0) printf("span %" PRIu64 " %" PRIu64 "\n", section, instructions);
  (void)fflush(stdout);
  section = first;
  instructions = 0;
}

static void report(uint64_t id, void* user) {
  for (const struct Block* block = blocks; block != NULL; block = block->next) {
    for (int in = 1; in < kSections; ++in) {
      if (block->runs[in] == 0) continue;
      printf("block %d %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", in, block->address, block->length,
             block->runs[in]);
    }
  }
  (void)fflush(stdout);
}

int qemu_plugin_install(uint64_t id, const void* info, int argc, char** argv) {
  qemu_plugin_register_vcpu_tb_trans_cb(id, add_block);
  qemu_plugin_register_vcpu_syscall_cb(id, mark);
  qemu_plugin_register_atexit_cb(id, report, NULL);
  return 0;
}
