/** Internal: routes on the map as it was baked. */
@NullMarked
package dev.waybake.internal.query;

import org.jspecify.annotations.NullMarked;
