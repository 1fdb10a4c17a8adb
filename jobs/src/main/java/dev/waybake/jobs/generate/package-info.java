/** Seeded worlds of any size, for benchmarks and for trying the scale. */
@NullMarked
package dev.waybake.jobs.generate;

import org.jspecify.annotations.NullMarked;
