/** Corner portals, for ground of one cost with 8 moves. */
@NullMarked
package dev.waybake.internal.index.corner;

import org.jspecify.annotations.NullMarked;
