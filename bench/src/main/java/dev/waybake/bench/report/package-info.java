/** Tables, targets, charts and the manual's page. */
@NullMarked
package dev.waybake.bench.report;

import org.jspecify.annotations.NullMarked;
