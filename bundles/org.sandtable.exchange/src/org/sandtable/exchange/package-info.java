/** Brings other tools' files into a scenario. {@link org.sandtable.exchange.Importer} is the way in. */
package org.sandtable.exchange;
