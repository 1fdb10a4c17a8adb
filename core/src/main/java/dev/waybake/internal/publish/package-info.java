/** Replacing the tables in a folder, so that readers see the old or the new. */
@NullMarked
package dev.waybake.internal.publish;

import org.jspecify.annotations.NullMarked;
