/** Named columns, and the files that hold them. */
@NullMarked
package dev.waybake.internal.format;

import org.jspecify.annotations.NullMarked;
