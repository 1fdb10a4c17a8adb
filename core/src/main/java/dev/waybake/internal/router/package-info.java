/** Chooses the method for each query. */
@NullMarked
package dev.waybake.internal.router;

import org.jspecify.annotations.NullMarked;
