/** What the back ends share: giving out addresses, writing data, and describing the linked program. */
package org.sandtable.compiler.link;
