/** Internal: primitive collections. */
@NullMarked
package dev.waybake.util;

import org.jspecify.annotations.NullMarked;
