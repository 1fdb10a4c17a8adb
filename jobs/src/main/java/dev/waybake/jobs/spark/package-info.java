/** The bake on Spark and on Hadoop file systems. {@link dev.waybake.jobs.spark.SparkBake} is the way in from Java. */
@NullMarked
package dev.waybake.jobs.spark;

import org.jspecify.annotations.NullMarked;
