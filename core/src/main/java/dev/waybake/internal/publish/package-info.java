/** Internal: running a bake in this process, and publishing and opening its tables. */
@NullMarked
package dev.waybake.internal.publish;

import org.jspecify.annotations.NullMarked;
