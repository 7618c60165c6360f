import QtQuick
import ".."
import "../controls"

// Why the answer to a question was not taken.
Paragraph {
    visible: text !== ""
    color: Theme.danger
}
