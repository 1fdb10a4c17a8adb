/** Internal: primitive collections. */
@NullMarked
package dev.waybake.internal.util;

import org.jspecify.annotations.NullMarked;
