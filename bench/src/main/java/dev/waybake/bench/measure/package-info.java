/** Clocks, processes and the figures that they give. */
@NullMarked
package dev.waybake.bench.measure;

import org.jspecify.annotations.NullMarked;
