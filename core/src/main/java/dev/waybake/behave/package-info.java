/** Internal: behaviours and further queries, on cells counted from the top left and costs in units. */
@NullMarked
package dev.waybake.behave;

import org.jspecify.annotations.NullMarked;
