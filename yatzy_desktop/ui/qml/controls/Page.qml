import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."

// A sheet of paper over the table, with a way back. Its one child fills the body.
FocusScope {
    id: page

    required property Model.Application app
    property string title
    property int widest: Theme.sp(1080)
    default property alias body: bodyArea.data
    // Controls beside the title, and in a strip along the bottom.
    property alias tools: toolRow.data
    property alias footer: footerRow.data
    property bool footerShown: footerRow.children.length > 0

    Accessible.role: Accessible.Pane
    Accessible.name: title
    Component.onCompleted: {
        for (const child of bodyArea.children)
            child.anchors.fill = bodyArea;
    }

    Paper {
        anchors.centerIn: parent
        width: Math.min(page.widest, page.width - 2 * Theme.px(18))
        height: page.height - 2 * Theme.px(18)

        ColumnLayout {
            anchors.fill: parent
            anchors.bottomMargin: footerRow.visible ? 0 : Theme.gapSmall
            spacing: 0

            RowLayout {
                Layout.margins: Theme.gap
                Layout.rightMargin: Theme.gapLarge
                spacing: Theme.gapSmall

                Button {
                    objectName: "back"
                    text: qsTr("Back")
                    glyph: "arrow-left"
                    kind: "quiet"
                    iconOnly: true
                    onClicked: page.app.navigator.back()
                }
                Caption {
                    Layout.fillWidth: true
                    text: page.title
                    strong: true
                    font.pixelSize: Theme.title
                    Accessible.ignored: false
                    Accessible.role: Accessible.Heading
                }
                RowLayout {
                    id: toolRow
                    Layout.fillWidth: false
                    spacing: Theme.gapSnug
                }
            }
            Divider {}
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
                visible: page.footerShown
                Layout.margins: Theme.gap
                Layout.leftMargin: Theme.gapLarge
                Layout.rightMargin: Theme.gapLarge
                spacing: Theme.gap
            }
        }
    }
}
