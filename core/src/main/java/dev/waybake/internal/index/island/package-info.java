/** Which cells are joined at all, whatever the cost. */
@NullMarked
package dev.waybake.internal.index.island;

import org.jspecify.annotations.NullMarked;
