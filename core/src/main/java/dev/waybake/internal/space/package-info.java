/** Internal: what one step costs for one profile. */
@NullMarked
package dev.waybake.internal.space;

import org.jspecify.annotations.NullMarked;
