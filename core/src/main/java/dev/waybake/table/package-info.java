/** Internal: the baked tables as a query reads them. */
@NullMarked
package dev.waybake.table;

import org.jspecify.annotations.NullMarked;
