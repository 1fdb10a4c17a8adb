/** What answers a query, whichever way it does so. */
@NullMarked
package dev.waybake.internal.index;

import org.jspecify.annotations.NullMarked;
