/** Border portals, for any ground and any moves. */
@NullMarked
package dev.waybake.internal.index.border;

import org.jspecify.annotations.NullMarked;
