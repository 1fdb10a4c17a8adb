/** Internal: behaviours and further queries, on cells counted from the top left and costs in units. */
@NullMarked
package dev.waybake.internal.behaviour;

import org.jspecify.annotations.NullMarked;
