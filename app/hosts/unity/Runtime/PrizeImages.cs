using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

namespace Sandsweep
{
    /// <summary>A preset's prizes as images of their own, which a game can animate.</summary>
    sealed class PrizeImages : IDisposable
    {
        readonly List<UnityEngine.Object> made = new List<UnityEngine.Object>();

        public PrizeImages(Player player, RectTransform layer)
        {
            for (int i = 0; i < player.GetStatus().PrizeCount; ++i) Show(player.GetPrize(i), layer);
        }

        public void Dispose()
        {
            foreach (UnityEngine.Object each in made) UnityEngine.Object.Destroy(each);
        }

        void Show(Prize prize, RectTransform layer)
        {
            Picture picture = prize.Picture;
            var texture = new Texture2D(picture.Width, picture.Height, TextureFormat.RGBA32, false) { wrapMode = TextureWrapMode.Clamp };
            texture.LoadRawTextureData(picture.Rgba, picture.Width * picture.Height * 4);
            texture.Apply(false);
            var holder = new GameObject("Prize");
            made.Add(texture);
            made.Add(holder);

            var image = holder.AddComponent<RawImage>();
            image.texture = texture;
            image.uvRect = new Rect(0, 1, 1, -1);  // Its top row is first.
            image.raycastTarget = false;
            RectTransform frame = image.rectTransform;
            frame.SetParent(layer, false);
            frame.anchorMin = new Vector2((float)prize.Left, (float)(1 - prize.Top - prize.Height));
            frame.anchorMax = new Vector2((float)(prize.Left + prize.Width), (float)(1 - prize.Top));
            frame.offsetMin = frame.offsetMax = Vector2.zero;
            frame.localEulerAngles = new Vector3 { z = (float)-prize.Angle };
        }
    }
}
