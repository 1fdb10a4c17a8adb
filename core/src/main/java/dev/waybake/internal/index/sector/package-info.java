/** Live sectors: an index that needs no bake, and that an edit changes only where it lies. */
@NullMarked
package dev.waybake.internal.index.sector;

import org.jspecify.annotations.NullMarked;
