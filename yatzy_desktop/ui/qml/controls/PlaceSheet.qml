import QtQuick
import QtQuick.Layouts
import ".."

// A sheet of paper in a Place. Its one child fills the body.
Item {
    id: sheet

    required property Place place
    default property alias body: bodyArea.data
    // Controls in a strip along the bottom.
    property alias footer: footerRow.data

    Component.onCompleted: {
        for (const child of bodyArea.children)
            child.anchors.fill = bodyArea;
    }

    Paper {
        x: (sheet.width - width) / 2
        y: Theme.gapSnug
        width: sheet.place.sheetWidth
        height: sheet.height - y - sheet.place.margin

        ColumnLayout {
            anchors.fill: parent
            anchors.topMargin: Theme.gapSmall
            anchors.bottomMargin: footerRow.visible ? 0 : Theme.gapSmall
            spacing: 0

            FocusScope {
                id: bodyArea
                Layout.fillWidth: true
                Layout.fillHeight: true
                focus: true
            }
            Divider {
                visible: footerRow.visible
            }
            RowLayout {
                id: footerRow
                visible: children.length > 0
                Layout.margins: Theme.gapSmall
                Layout.leftMargin: Theme.gapLarge
                Layout.rightMargin: Theme.gapLarge
                spacing: Theme.gap
            }
        }
    }
}
