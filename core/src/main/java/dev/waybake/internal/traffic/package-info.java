/** Units that move together and never overlap, by priority inheritance with backtracking. */
@NullMarked
package dev.waybake.internal.traffic;

import org.jspecify.annotations.NullMarked;
