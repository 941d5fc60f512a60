using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Experimental.Rendering;
using UnityEngine.UI;

namespace Sandsweep
{
    /// <summary>Keeps a view's RawImage up to date, with as many pixels as it covers on the screen.</summary>
    sealed class ViewPicture : IDisposable
    {
        const int LargestSide = 4096;
        // A new size shades everything again, so a view that is being scaled keeps its pixels until it has settled.
        const float SettlingSeconds = 0.15f;

        readonly RawImage image;
        readonly Material material = new Material(Resources.Load<Shader>("Sandsweep/View")) { hideFlags = HideFlags.HideAndDontSave };
        readonly List<Texture> gameTextures = new List<Texture>();
        readonly Vector3[] corners = new Vector3[4];
        StepRunner runner = new StepRunner();
        Vector2Int pixels, wanted;
        float wantedSince;
        int texturesVersion;
        bool texturesLive;

        public ViewPicture(RawImage shownIn)
        {
            image = shownIn;
            image.material = material;
            image.uvRect = new Rect(0, 0, 1, 1);
        }

        public void Update(SandsweepView view)
        {
            ChoosePixels();
            if (pixels.x == 0) return;
            if (runner.Lost)
            {
                runner.Dispose();
                runner = new StepRunner();
                view.Player.RecoverGl();
            }
            DrawOptions options = OptionsOf(view);
            if (view.Player.NeedsDraw(options)) image.texture = runner.Run(view.Player.DrawSteps(options), gameTextures);
        }

        public void Dispose()
        {
            if (image != null) image.texture = null;
            runner.Dispose();
            UnityEngine.Object.Destroy(material);
        }

        DrawOptions OptionsOf(SandsweepView view)
        {
            gameTextures.Clear();
            texturesVersion = 0;
            texturesLive = false;
            var options = new DrawOptions
            {
                Width = pixels.x, Height = pixels.y, Quality = view.quality, RenderScale = view.renderScale, SoftEdge = view.softEdge,
                Hide = (view.showBackdrop ? Hide.Nothing : Hide.Backdrop) | (view.showPrizes ? Hide.Nothing : Hide.Prizes),
                Backdrop = Describe(view.backdropTexture, TextureFlags.None)
            };
            for (int i = 0; i < Math.Min(view.prizeTextures.Length, DrawOptions.MostPrizes); ++i)
                options.SetPrize(i, Describe(view.prizeTextures[i], view.prizesKeepOutline ? TextureFlags.KeepsOutline : TextureFlags.None));
            options.TexturesVersion = texturesLive ? 0 : texturesVersion << 1 | 1;
            return options;
        }

        // Unity keeps a texture's bottom row first.
        HostTexture Describe(Texture texture, TextureFlags flags)
        {
            if (texture == null) return new HostTexture();
            gameTextures.Add(texture);
            texturesVersion = unchecked(31 * texturesVersion + texture.GetInstanceID() + 8191 * (int)texture.updateCount);
            texturesLive |= !(texture is Texture2D);
            if (QualitySettings.activeColorSpace == ColorSpace.Linear && GraphicsFormatUtility.IsSRGBFormat(texture.graphicsFormat))
                flags |= TextureFlags.Linear;
            return new HostTexture
            {
                Name = gameTextures.Count, Flags = flags, Top = 1, Right = 1, Aspect = (float)texture.width / texture.height
            };
        }

        void ChoosePixels()
        {
            Canvas canvas = image.canvas;
            if (canvas == null) return;
            Camera camera = canvas.renderMode == RenderMode.ScreenSpaceOverlay ? null : canvas.worldCamera != null ? canvas.worldCamera : Camera.main;
            image.rectTransform.GetWorldCorners(corners);
            Vector2 corner = RectTransformUtility.WorldToScreenPoint(camera, corners[0]);
            float width = Vector2.Distance(corner, RectTransformUtility.WorldToScreenPoint(camera, corners[3]));
            float height = Vector2.Distance(corner, RectTransformUtility.WorldToScreenPoint(camera, corners[1]));
            float scale = Math.Min(1, LargestSide / Math.Max(Math.Max(width, height), 1));
            var covered = new Vector2Int((int)Math.Round(width * scale), (int)Math.Round(height * scale));
            if (covered.x < 1 || covered.y < 1) return;
            if (covered.x != wanted.x || covered.y != wanted.y) wantedSince = Time.unscaledTime;
            wanted = covered;
            if (wanted.x > 2 * pixels.x || wanted.y > 2 * pixels.y || Time.unscaledTime - wantedSince >= SettlingSeconds) pixels = wanted;
        }
    }
}
