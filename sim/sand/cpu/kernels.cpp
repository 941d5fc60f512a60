// Built once for each instruction set, with SANDSWEEP_KERNELS naming the table.
#include "sim/sand/cpu/kernels.hpp"

#include "sim/sand/cpu/flow.hpp"
#include "sim/sand/cpu/gust.hpp"
#include "sim/sand/cpu/settle.hpp"
#include "sim/sand/cpu/slump.hpp"
#include "sim/sand/cpu/touch.hpp"

namespace sandsweep::sand::cpu {

extern const Kernels SANDSWEEP_KERNELS;
const Kernels SANDSWEEP_KERNELS{.name = SANDSWEEP_KERNELS_NAME,
                                .slump = HWY_NAMESPACE::slump,
                                .commit_slump = HWY_NAMESPACE::commit_slump,
                                .count_down = HWY_NAMESPACE::count_down,
                                .touch = HWY_NAMESPACE::touch,
                                .wipe = HWY_NAMESPACE::wipe,
                                .blow = HWY_NAMESPACE::blow,
                                .hop_across = HWY_NAMESPACE::hop_across,
                                .hop_down = HWY_NAMESPACE::hop_down,
                                .settle = HWY_NAMESPACE::settle,
                                .count_uncovered = HWY_NAMESPACE::count_uncovered};

}  // namespace sandsweep::sand::cpu
