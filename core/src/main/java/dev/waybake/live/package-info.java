/** Internal: edits, and exact routes on the map that they make. */
@NullMarked
package dev.waybake.live;

import org.jspecify.annotations.NullMarked;
