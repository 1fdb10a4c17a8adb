/** Internal: edits, and exact routes on the map that they make. */
@NullMarked
package dev.waybake.internal.live;

import org.jspecify.annotations.NullMarked;
