/** Internal: named columns, and the files that hold them. */
@NullMarked
package dev.waybake.store;

import org.jspecify.annotations.NullMarked;
