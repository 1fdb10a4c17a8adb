/** Internal: the baked tables as a query reads them. */
@NullMarked
package dev.waybake.internal.table;

import org.jspecify.annotations.NullMarked;
